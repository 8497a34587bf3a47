"""Define a command class that refuses a repeated option, of which click would silently keep the last value."""

from collections import Counter
from typing import override

import click


class StrictCommand(click.Command):
    """This command fails if an option that takes a single value is given more than once."""

    @override
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        _, _, given_parameters = self.make_parser(ctx).parse_args(args=list(args))
        for parameter, count in Counter(given_parameters).items():
            if count > 1 and isinstance(parameter, click.Option) and not parameter.multiple:
                names = " / ".join(parameter.opts + parameter.secondary_opts)
                raise click.UsageError(f"Option {names} is given {count} times. Pass it once.", ctx)
        return super().parse_args(ctx, args)
