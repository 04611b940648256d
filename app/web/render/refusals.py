"""The room's refusals, in words. A game words its own, in its `words.html`."""

from markupsafe import Markup

from app.tables.text import CHAT_LENGTH, NAME_LENGTH
from app.web.render.templates import LocalizedTemplates
from engine.game import AnyGame


def N_(message: str) -> str:
    """Marks a message for the catalogues. It is translated when it is used."""
    return message


MESSAGES = {
    # Getting in
    "unknown_table": N_("There is no table with that code. Check it, or ask for the link again."),
    "table_deleted": N_("This table was deleted, by its host or after a long time without play."),
    "unknown_game": N_("There is no such game here."),
    "unknown_token": N_("This table does not know that token."),
    "no_such_page": N_("There is nothing at this address."),
    "other_origin": N_("That came from another site, so it was refused."),
    "cookies_off": N_("Your seat is kept in a cookie. Allow cookies for this site, then reload the page."),
    "link_used": N_("This link has been used or replaced. Make a new one on the other device."),
    # A person's devices
    "unknown_person": N_("That token is no person’s."),
    "signed_out": N_("This device was signed out, so it no longer holds your seat."),
    "no_such_code": N_("That code is wrong, used or too old. Make a new one on your other device."),
    "own_code": N_("That code is for your other device. This one is linked already."),
    "no_such_request": N_("That device is no longer asking. Make a new code."),
    "no_such_device": N_("That device is not linked any more."),
    "last_device": N_("This is your only device. Add another, or keep a recovery link first."),
    "too_many_devices": N_("That would be too many devices. Sign one out first."),
    "too_many_linked_tables": N_("Together these devices hold too many tables. Delete some first."),
    "no_such_recovery": N_("This recovery link is incomplete, or it has been replaced by a newer one."),
    "being_forgotten": N_("“Forget me” was interrupted. Finish that first."),
    # Seats
    "table_full": N_("Every seat is taken. You can still watch."),
    "seats_locked": N_("The host has locked the seats. You can still watch."),
    "game_running": N_("A game is under way. That has to wait until it is over."),
    "watch_only": N_("This link is for watching. To play, ask for the table’s own link."),
    "already_here": N_("You already have a place at this table."),
    "not_seated": N_("Only the players can do that."),
    "host_only": N_("Only the host can do that."),
    "removed": N_("The host has removed you from this table."),
    "not_yourself": N_("Choose someone other than yourself."),
    "no_such_member": N_("That person is no longer in that seat."),
    "no_such_seat": N_("There is no such seat at this table."),
    "no_such_claim": N_("That request is no longer open."),
    "no_seat_to_take_back": N_("This device has no seat to take back."),
    "locked_by_host": N_("The host who is away locked the seats, and only they can unlock them."),
    "host_is_away": N_("You are host only while they are away, so you cannot remove them."),
    "deleting_too_soon": N_(
        "A seat was claimed with nobody’s word, so this table cannot be deleted for a day."
    ),
    "not_away": N_("That player is not away."),
    "too_few_players": N_("This game needs more players. Invite someone, or add a bot."),
    "too_few_names": N_("This game needs more players. Give another name, or add bots in the lobby."),
    "too_many_players": N_("This game has fewer seats than there are players. Someone has to watch."),
    "too_few_cards": N_("This set has too few cards for so many players."),
    "set_of_another_game": N_("That set of cards is for another game."),
    # Names and chat
    "name_missing": N_("Please give a name."),
    "name_too_long": N_("A name can have at most %(name_length)s characters."),
    "name_taken": N_("Someone here has a name that looks the same. Please choose another."),
    "name_of_absent": N_("Someone who is away has that name. If it is you, tap “That’s me”."),
    "name_first": N_("Give a name first, so that the others know who is talking."),
    "chat_missing": N_("Write something first."),
    "chat_too_long": N_("A message can have at most %(chat_length)s characters."),
    "control_characters": N_("That text contains control characters. Please take them out."),
    "gallery_closed": N_("The host has switched off the spectators’ chat."),
    # Moves
    "live_only": N_("This game is played against the hourglass, so it is live only."),
    "not_lobby": N_("That can only be changed in the lobby."),
    "not_playing": N_("No game is under way."),
    "not_finished": N_("The game is not over yet."),
    "game_over": N_("The game is over."),
    "paused": N_("The game is paused."),
    "not_paused": N_("The game is not paused."),
    "stale": N_("Too late: the game has moved on."),
    "not_your_turn": N_("It is not your turn."),
    "wrong_phase": N_("That move does not fit this step of the game."),
    "not_in_a_draft": N_("That move cannot be tried out first."),
    "draft_too_long": N_("Your turn is already complete."),
    "no_plans": N_("Nothing can be chosen in advance at this table."),
    "plan_does_not_fit": N_("That choice does not fit the game as it stands."),
    "too_many_plans": N_("You have changed your plan too often in this game. You can still withdraw it."),
    "id_reused": N_("That id was already used for another move."),
    "no_hints": N_("Hints are off at this table."),
    "not_the_lesson": N_("Not yet: tap what is lit, or choose “Free play”."),
    "no_hint": N_("There is no hint for this moment."),
    "not_alone": N_("That is only for playing alone against bots."),
    "nothing_to_take_back": N_("There is no move to take back."),
    "too_many_take_backs": N_("You have taken back all the moves that one game allows."),
    "too_long_to_try": N_("That game is too long to be played on from here."),
    # Card sets
    "unknown_set": N_("There are no cards at this link. They were deleted, or went unused for a long time."),
    "no_sets": N_("This game is played with its own pieces only."),
    "bad_set": N_("These cards cannot be used as they are."),
    "set_too_large": N_("That file is too large to be a list of cards."),
    "not_your_set": N_("Only whoever made a set can delete it."),
    "too_many_sets": N_("You have as many sets as one person can keep. Delete one first."),
    # Records
    "no_record": N_("No game has been finished at this table yet."),
    "no_review": N_("This game has no review."),
    "too_many_reviews": N_("Many games are waiting for their review. Try again in a minute."),
    "review_failed": N_("This game could not be reviewed. Try again in a minute."),
    "no_such_record": N_("This table has finished games, but none with that number."),
    "record_not_a_record": N_("That file is not the record of a game. Choose one downloaded from a replay."),
    "record_cut": N_("That record is cut short. Download it again."),
    "record_edited": N_("That record has been edited since it was saved, so it cannot be replayed."),
    "record_newer": N_(
        "That record comes from a newer release of Tablée, or from a game that this one lacks."
    ),
    "record_too_large": N_("That file is too large to be the record of a game."),
    # Notifications
    "endpoint_not_allowed": N_("This browser uses a push service that this server does not know."),
    "bad_push_keys": N_("Notifications cannot be encrypted with those keys."),
    # Limits and trouble
    "malformed": N_("That could not be understood, so nothing was changed."),
    "too_large": N_("That is too large, so nothing was changed."),
    "too_slow": N_("That took too long to arrive, so nothing was changed. Try again."),
    "too_fast": N_("Not so fast. Wait a moment, then try again."),
    "too_many_tables": N_("Too many tables were opened from your network. Try again in a minute."),
    "too_many_guesses": N_("Too many wrong codes came from your network. Try again in a minute."),
    "too_many_sockets": N_("Too many pages are open from here. Close a few."),
    "too_many_watchers": N_("This table has no room for more spectators."),
    "too_many_wasted_moves": N_(
        "You have made too many moves that lead nowhere. Try one that takes the game forward."
    ),
    "evening_full": N_("This table has had a very long evening. Finish your game, and come back tomorrow."),
    "table_name_too_long": N_("A table’s name can have up to 40 characters."),
    "log_full": N_("This table has had a very long life. Finish your game, then open a new one."),
    "database_away": N_(
        "The server cannot save moves right now. Time stands still, and play resumes by itself."
    ),
    "server_fault": N_("Something went wrong on the server, so that was not done."),
    "cannot_show": N_("The server cannot show this table right now. Every move is saved."),
    "upgrade_under_way": N_("That is new, and has to wait until an upgrade is complete. Try again shortly."),
    "unreadable_table": N_("This table was saved by a newer release of Tablée than this server runs."),
}


def explain(templates: LocalizedTemplates, code: str, game: AnyGame | None) -> str:
    """Plain text. A game may word a shared code more exactly."""
    if game is not None and (own := Markup(templates.of_game(game, "words").refusal(code)).striptags()):
        return own
    message = templates.translations.gettext(MESSAGES.get(code, MESSAGES["wrong_phase"]))
    return message % {"name_length": NAME_LENGTH, "chat_length": CHAT_LENGTH}
