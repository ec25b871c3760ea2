"""import-linter checks the packages. The tests are not one, so their borders are checked here."""

import ast
import re
from pkgutil import resolve_name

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


@pytest.mark.parametrize("path", sorted(ROOT.glob("benchmarks/[a-z]*.py")), ids=lambda p: p.stem)
def test_what_a_benchmark_imports_from_the_project_exists(path):
    """CI runs no benchmark and lacks their peers, so a renaming could break one unseen."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.ImportFrom):
            package = node.module.partition(".")[0]
            if package != "benchmarks" and (ROOT / package).is_dir():
                for each in node.names:
                    resolve_name(f"{node.module}.{each.name}")
