"""`python -m tests.storage.samples` freezes a stored sample of whatever is new in the facts.

Between them the samples hold every kind of fact, every field and every member of a stored enum.
They are made up from the facts' types. The file only grows, and all of it must always decode.
"""

import json
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum
from pathlib import Path

from msgspec import Struct, inspect, structs

from bot.engine.journals import KINDS
from core.journal import Account, Fact, Line, Words
from storage import codec

FILE = Path(__file__).with_name("samples.jsonl")
VARIANTS = 64  # at least as many as the largest enum has members
NOW = datetime(2026, 1, 2, 3, 4, 5, tzinfo=UTC)
PLAIN = {
    inspect.BoolType: True,
    inspect.IntType: 7,
    inspect.FloatType: 1.5,
    inspect.StrType: "text",
    inspect.DateTimeType: NOW,
    inspect.DateType: date(2026, 1, 2),
    inspect.TimeType: time(20, 30),
    inspect.TimeDeltaType: timedelta(minutes=90),
}
PRIVATE = {Words: Words("安 words"), Account: Account(42)}

FAMILIES = {
    name: journal.facts for journal in KINDS.values() for name in codec.kinds(journal.facts)
}
FACTS: dict[str, type[Fact]] = {
    name: kind
    for name, family in FAMILIES.items()
    if not (kind := codec.kinds(family)[name]).__subclasses__()
}


def stored(fact):
    body, private = codec.encode(Line(1, NOW, None, fact))
    slots = {str(slot): value for slot, _, value in private}
    return {"kind": type(fact).__name__, "fact": json.loads(body), "private": slots}


def decoded(sample):
    kind, private = sample["kind"], {int(slot): each for slot, each in sample["private"].items()}
    return codec.decode(FAMILIES[kind], kind, json.dumps(sample["fact"]), private)


def frozen():
    return [json.loads(line) for line in FILE.read_text("utf-8").splitlines()]


def is_within(before, now):
    """Later releases may add fields, but not lose or change one."""
    if isinstance(before, dict):
        return all(key in now and is_within(value, now[key]) for key, value in before.items())
    if isinstance(before, list):
        return len(before) == len(now) and all(map(is_within, before, now))
    return before == now


def made_up(shape, variant):
    """A value of that type with nothing left empty. Variants go through its enums and unions."""
    match shape:
        case inspect.StructType():
            return shape.cls(**{each.name: made_up(each.type, variant) for each in shape.fields})
        case inspect.UnionType():
            shapes = [each for each in shape.types if not isinstance(each, inspect.NoneType)]
            return made_up(shapes[variant % len(shapes)], variant)
        case inspect.EnumType():
            return list(shape.cls)[variant % len(shape.cls)]
        case inspect.LiteralType():
            return shape.values[variant % len(shape.values)]
        case inspect.TupleType():
            return tuple(made_up(each, variant) for each in shape.item_types)
        case inspect.CollectionType():
            return (made_up(shape.item_type, variant),)
        case inspect.DictType():
            return {made_up(shape.key_type, variant): made_up(shape.value_type, variant)}
        case inspect.CustomType():
            return PRIVATE[shape.cls]
    return PLAIN[type(shape)]


def parts(value, written):
    """The structs, fields and enum members of a decoded value that its JSON really has."""
    if isinstance(value, Enum):
        yield f"{type(value).__qualname__}.{value.name}"
    elif isinstance(value, Struct):
        yield type(value).__name__
        for field in structs.fields(value):
            if field.encode_name in written:
                yield f"{type(value).__name__}.{field.name}"
                yield from parts(getattr(value, field.name), written[field.encode_name])
    elif isinstance(value, dict):
        for each, twin in zip(value.items(), written.items(), strict=True):
            yield from parts(each, twin)
    elif isinstance(value, tuple | list | set | frozenset):
        for each, twin in zip(value, written, strict=True):
            yield from parts(each, twin)


def missing(samples):
    """New samples that hold what these lack, each with the parts that it adds."""
    held = {part for sample in samples for part in parts(decoded(sample), sample["fact"])}
    for kind in FACTS.values():
        shape = inspect.type_info(kind)
        variants = (stored(made_up(shape, variant)) for variant in range(VARIANTS))
        for sample in {json.dumps(each): each for each in variants}.values():
            if new := set(parts(decoded(sample), sample["fact"])) - held:
                held |= new
                yield sample, sorted(new)


if __name__ == "__main__":
    with FILE.open("a", encoding="utf-8", newline="\n") as file:
        for sample, new in missing(frozen()):
            file.write(json.dumps(sample, ensure_ascii=False) + "\n")
            print("Froze", ", ".join(new))
