"""Why a game was won or lost: its review, each finding on the board, and playing on from there."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse
from markupsafe import Markup

from app.review.reviews import Progress
from app.rooms.practice import open_practice
from app.tables.refusal import Invalid, NotFound, TooFast, require
from app.web.http.addresses import client_address
from app.web.http.errors import status_of, words_for
from app.web.pages import cookies
from app.web.pages.finished_game import FinishedGame, LinkedGame
from app.web.render.chart import Chart
from app.web.render.languages import language_of
from app.web.render.review import Finding, findings_of, frames_of
from app.web.site import site_of
from engine.bots import LEVELS, Level
from engine.values import Seat

router = APIRouter()


@router.get("/r/{watch}/{number}/review")
async def review_page(game: LinkedGame, request: Request, seat: str = "") -> Response:
    """Opening it asks for the review. Until that is there, the page shows how far it is, and asks again."""
    site = site_of(request)
    try:
        review = await site.reviews.ask(game.room.code, game.number, game.record)
    except TooFast as refusal:
        return _waiting(request, game, status_of(refusal), problem=words_for(request, refusal))
    if isinstance(review, Progress):
        return _waiting(request, game, 202, share=review.share)
    timeline, whose = await game.timeline(), _whose(game, seat)
    async with game.pacer.slice():
        with site.drawing(game.room):
            return site.page(
                request,
                "review/page.html",
                game=game,
                timeline=timeline,
                review=review,
                chart=Chart(timeline, review.chances),
                seat=whose,
                findings=findings_of(review, whose),
            )


@router.get("/r/{watch}/{number}/review/{move}")
async def show_finding(game: LinkedGame, request: Request, move: int) -> Response:
    """What the review says of the move with this index, played out on the board."""
    moves, site = game.record.match.moves, site_of(request)
    require(0 <= move < len(moves), "no_such_page", NotFound)
    seat = moves[move].seat
    findings = findings_of(await game.review(), seat)
    finding = _finding_at(findings, move)
    if finding is None:  # the link is older than the review, which a new release works out anew
        return RedirectResponse(f"{game.address}/review?seat={seat}", 303)
    timeline = await game.timeline()
    async with game.pacer.slice():
        with site.drawing(game.room):
            frames = frames_of(finding, timeline, game.players)
            draw = partial(site.templates[language_of(request)].render, "review/moment.html")
            return site.page(
                request,
                "review/finding.html",
                game=game,
                finding=finding,
                findings=findings,
                before=frames["before"],
                moments={name: Markup(draw(name=name, frame=frame)) for name, frame in frames.items()},
            )


@router.post("/r/{watch}/{number}/try")
async def try_from(game: LinkedGame, request: Request, move: Annotated[int, Form()]) -> Response:
    """A new table against bots, at which the move with this index is still to be made."""
    moves, site = game.record.match.moves, site_of(request)
    seat = moves[move].seat if 0 <= move < len(moves) else None
    if seat is None:
        raise Invalid("malformed")
    site.limits.tables.spend(client_address(request))
    position = (await game.timeline()).after(move)
    names = [player.name for player in game.players]  # so that the board looks as it did in the review
    finding = _finding_at(findings_of(await game.review(), seat), move)
    advice = finding.remark.better[0] if finding else None
    levels = (member.level for member in game.room.table.seated if member.level)
    level: Level = max(levels, key=LEVELS.index, default="normal")
    room = await open_practice(site.rooms, position, seat, names, cookies.secret_of(request), level, advice)
    return cookies.remember(request, RedirectResponse(f"/t/{room.code}", 303), room.code)


def _finding_at(findings: list[Finding], move: int) -> Finding | None:
    return next((finding for finding in findings if finding.remark.move == move), None)


def _whose(game: FinishedGame, asked: str) -> Seat | None:
    """The seat that was asked for, else the reader's own, else that of the only person who played."""
    people = [player.seat for player in game.players if not player.bot]
    choices = (game.seat_named(asked), game.you, people[0] if len(people) == 1 else None)
    return next((seat for seat in choices if seat is not None), None)


def _waiting(
    request: Request, game: FinishedGame, status: int, share: float = 0, problem: str = ""
) -> Response:
    return site_of(request).page(
        request, "review/waiting.html", status, game=game, share=share, problem=problem
    )
