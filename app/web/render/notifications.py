"""A notification, in words."""

from markupsafe import Markup

from app.push.messages import News
from app.web.http.assets import static
from app.web.render.templates import Templates
from engine import registry


def notification(templates: Templates, news: News, language: str) -> dict[str, str]:
    """Plain text, under the names that `showNotification` has for it."""
    words, game = templates[language].macros("push/words"), registry.games()[news.table.game]
    return {
        "title": Markup(words.title(news, game)).striptags(),
        "body": Markup(words.body(news)).striptags(),
        "lang": language,
        "icon": static("icons/app-192.png"),
        "badge": static("icons/status-bar.png"),
    }
