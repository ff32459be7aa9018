"""Giving a command the options that each mode declares, and refusing those of another mode."""

import dataclasses
import inspect
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Literal, TypeVar, cast, get_type_hints

import typer

from levels.files import BadInputError

P = TypeVar("P")


def declare(command: Callable[..., None], declared: Mapping[str, type[Any]]) -> None:
    """`command(mode, ..., **own)` gets the modes as its first argument's choices, and all their options."""
    mode, *usual, _ = inspect.signature(command).parameters.values()
    argument = typer.Argument(case_sensitive=False, metavar="MODE")
    takers: dict[str, dict[str, dataclasses.Field[Any]]] = defaultdict(dict)
    for name, options in declared.items():
        for field in dataclasses.fields(options):
            takers[field.name][name] = field
    own = {
        name: _parameter(fields, get_type_hints(declared[next(iter(fields))])[name])
        for name, fields in takers.items()
    }
    parameters = [mode.replace(annotation=Annotated[_one_of([*declared]), argument]), *usual, *own.values()]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {each.name: each.annotation for each in parameters}


def given(own: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in own.items() if value is not None and value is not False}


def options_of(mode: str, declared: Mapping[str, type[P]], own: Mapping[str, Any]) -> P:
    for name in given(own):
        takers = [each for each, options in declared.items() if name in get_type_hints(options)]
        if mode not in takers:
            raise BadInputError(flag(name), f"is for {' or '.join(takers)}, not {mode}")
    for field in dataclasses.fields(cast("Any", declared[mode])):
        value, low, high = own[field.name], field.metadata.get("min"), field.metadata.get("max")
        if value is not None and low is not None and not low <= value <= high:
            raise BadInputError(flag(field.name), f"must be from {low} to {high}, not {value}")
    return declared[mode](**given(own))


def flag(name: str) -> str:
    return "--" + name.rstrip("_").replace("_", "-")


def explained(parse: Callable[[str], P]) -> Callable[[str], P]:
    """A parser whose ValueError reaches the user in its own words."""

    def parser(text: str) -> P:
        try:
            return parse(text)
        except ValueError as error:
            raise typer.BadParameter(str(error)) from error

    return parser


def _parameter(fields: Mapping[str, dataclasses.Field[Any]], kind: Any) -> inspect.Parameter:
    """Modes may share an option's name and type. Each has its own help, default and range."""
    field, helps = next(iter(fields.values())), defaultdict(list)
    for mode, each in fields.items():
        helps[each.metadata["help"]].append(mode)
    details = {name: value for name, value in field.metadata.items() if name not in ("min", "max")}
    details["help"] = " ".join(f"For {', '.join(modes)}: {text}" for text, modes in helps.items())
    if "choices" in details:
        kind = _one_of(choices := details.pop("choices"))
        details |= {"case_sensitive": False, "metavar": "|".join(choices)}
    if "parser" in details:
        details["parser"] = explained(details["parser"])
    annotation = Annotated[kind | None, typer.Option(flag(field.name), **details)]
    return inspect.Parameter(field.name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation)


def _one_of(choices: Sequence[str]) -> Any:
    return Literal[tuple(choices)]
