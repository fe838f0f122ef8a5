"""An explorer's functions ask for controls by naming them as parameters."""

import inspect
from collections.abc import Callable, Mapping
from typing import Any


class ByName:
    """Calls a function with the values that it names. With `**values` it gets them all."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        parameters = inspect.signature(function).parameters
        self._names = set(parameters)
        self._wants_all = any(each.kind is each.VAR_KEYWORD for each in parameters.values())

    def __call__(self, values: Mapping[str, Any], *first: Any) -> Any:
        return self._function(*first, **self.wanted(values))

    def wanted(self, values: Mapping[str, Any]) -> dict[str, Any]:
        return {name: values[name] for name in values if self._wants_all or name in self._names}
