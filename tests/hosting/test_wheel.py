"""An installed copy needs nothing of the checkout."""

import re
import shutil
import sys

from app import paths
from tests.hosting.commands import CHECKOUT, run
from tests.support.needs import need
from tests.support.party import Party
from tests.support.process import ServerProcess


def files(folder):
    return {path.relative_to(folder) for path in folder.rglob("*.*") if path.suffix != ".pyc"}


def test_the_wheel_runs_outside_the_checkout(tmp_path):
    uv = need(shutil.which("uv"), "uv", "install it with `pip install uv`")
    site = tmp_path / "site"
    run(uv, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, CHECKOUT)
    [wheel] = tmp_path.glob("*.whl")
    run(uv, "pip", "install", "--no-deps", "--python", sys.executable, "--target", site, wheel)
    for folder in (paths.TEMPLATES, paths.STATIC, paths.MIGRATIONS):
        assert files(site / "app/_data" / folder.name) == files(folder)

    # Only the installed copy has this mark, so it shows which one answers.
    (site / "app/_data/static/installed.txt").write_text("yes")
    command = [site / "bin/tablee"]
    with ServerProcess("sqlite:///games.db", command=command, cwd=tmp_path, PYTHONPATH=str(site)) as server:
        assert server.http.get("/static/installed.txt").text == "yes"
        page = server.http.get(f"/t/{Party(server).code}", headers={"accept-language": "pl"}).text
        assert "At the table" in server.http.get(f"/t/{Party(server).code}").text
        assert "At the table" not in page
        assets = re.findall(r'(?:href|src)="(/static/[^"#]+)', page)
        assert {server.http.get(asset).status_code for asset in assets} == {200}
