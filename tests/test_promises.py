"""The public names, flags and routes, as listed in promises.txt.

Add a line there for something new. A line that has been released is never changed or removed.
"""

import inspect
import subprocess
import sys
from pathlib import Path

import typer

import partners
from partners.adapters import openspiel, pettingzoo
from partners.cli import build
from partners.coach import Hint, Performance, Remark, Review, Step, Suggestion, Verdict
from partners.rules import Part, Refusal, Turn

MEMBERS = {
    partners.Board: "parse edition places steps_left diagram svg",
    partners.Bot: "choose",
    partners.Edition: "name seats teams colours cards deck",
    partners.Game: "new replay play after view decisions to_act over winners board edition "
    "start events secret deals",
    partners.Move: "kind seat card before board parts to_json svg",
    partners.Record: "game players tags result",
    partners.View: "edition seat phase turn dealer deal board hand hand_sizes played gave received "
    "winners legal known waiting time_up deals_left steps_left to_json",
    Part: "kind colour path steps bounced captured other board",
    Refusal: "reason colour place rule",
    Turn: "seat card deal move before count",
    Hint: "suggestions best",
    Suggestion: "move chance reasons",
    Remark: "topic helps colour place seat cards steps",
    Step: "event turn chances verdict luck taken_back counts",
    Verdict: "played best lost grade",
    Review: "game steps players errors",
    Performance: "seat grades lost lost_per_move luck",
    pettingzoo.PartnersEnv: "view actions_for",
    openspiel.PartnersGame: "state_from_view",
    openspiel.PartnersState: "view actions_for move_for resample_from_infostate",
}
MADE_BY_CALLERS = ("Dealt", "GivenUp", "Moved", "Record", "Resigned", "TakenBack", "TimeUp")


def call_of(function):
    """The parameters, without their types."""
    signature = inspect.signature(function)
    bare = [
        parameter.replace(annotation=parameter.empty)
        for parameter in signature.parameters.values()
        if parameter.name != "self"
    ]
    return str(inspect.Signature(bare))


def names():
    for module in (partners, pettingzoo, openspiel):
        for name in module.__all__:
            value = getattr(module, name)
            called = inspect.isfunction(value) or name in MADE_BY_CALLERS
            yield f"{module.__name__}.{name}{call_of(value) if called else ''}"
    for kind, members in MEMBERS.items():
        for name in members.split():
            value = None if name in inspect.get_annotations(kind) else getattr(kind, name)
            method = inspect.isfunction(value) or inspect.ismethod(value)
            yield f"{kind.__name__}.{name}{call_of(value) if method else ''}"
    yield from (f"edition {name}" for name in partners.EDITIONS)
    yield from (f"level {name}" for name in partners.LEVELS)
    yield from (f"house rule {rule}" for rule in partners.HouseRule)
    yield from (f"reason {reason}" for reason in partners.Reason)


def flags():
    group = typer.main.get_command(build())
    for words, command in {"": group, **group.commands}.items():
        for parameter in command.params:
            is_option = parameter.param_type_name == "option"
            for flag in parameter.opts if is_option else [parameter.name.upper()]:
                yield " ".join(["$ partners", *words.split(), flag])


def routes(server):
    for path, methods in server.http.get("/openapi.json").json()["paths"].items():
        yield from (f"{method.upper()} {path}" for method in methods)


def test_what_is_public_is_what_was_promised(server):
    promised = set(Path(__file__).with_name("promises.txt").read_text("utf-8").splitlines())
    public = {*names(), *flags(), *routes(server)}
    assert sorted(promised - public) == [], "these promises are broken"
    assert sorted(public - promised) == [], "add these to promises.txt, or keep them private"


def test_importing_the_library_loads_only_the_rules_and_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); import partners; print(*set(sys.modules) - before)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    outside = [name for name in loaded if name.split(".")[0] not in sys.stdlib_module_names]
    assert [name for name in outside if not name.startswith("partners.rules")] == ["partners"]
