"""Lists what a program can name in the package."""

import inspect
import typing

import bossforge
import bossforge.gym


def parameters(function):
    bare = inspect.signature(function).replace(return_annotation=inspect.Signature.empty)
    return bare.replace(
        parameters=[it.replace(annotation=it.empty) for it in bare.parameters.values()]
    )


def lines(name, thing):
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        yield f"{name}{parameters(thing)}"
    elif typing.is_typeddict(thing):
        yield from (f"{name}[{key}]" for key in sorted(thing.__annotations__))
    elif inspect.isclass(thing):
        yield name
        own = [it for it in thing.__mro__ if it.__module__.startswith("bossforge")]
        for member in sorted({member for it in own for member in vars(it)}):
            if not member.startswith("_") or (member == "__init__" and ".gym." in name):
                yield from lines(f"{name}.{member}", getattr(thing, member))
    else:
        yield name


for module in (bossforge, bossforge.gym):
    for name in module.__all__:
        print(*lines(f"{module.__name__}.{name}", getattr(module, name)), sep="\n")
print(*lines("simulate", bossforge._simulate.Settings), sep="\n")
