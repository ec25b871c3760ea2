"""import-linter checks the packages. The tests are not one, so their borders are checked here."""

import re

import pytest

from tests.conftest import ROOT


@pytest.mark.parametrize(
    ("folder", "barred"), [("tests", "benchmarks"), ("benchmarks", "tests"), ("testkit", "tests")]
)
def test_tests_and_benchmarks_share_code_only_through_the_testkit(folder, barred):
    imports = re.compile(rf"^\s*(from|import) {barred}\b", re.MULTILINE)
    sources = {path: path.read_text("utf-8") for path in (ROOT / folder).rglob("*.py")}
    assert sources
    assert [path for path, source in sources.items() if imports.search(source)] == []
