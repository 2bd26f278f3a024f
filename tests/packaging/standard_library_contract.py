"""An import-linter contract. The built-in kinds forbid only the libraries that someone thought to list."""

import sys

from importlinter import Contract, ContractCheck, fields, output


class StandardLibraryContract(Contract):
    """A package imports nothing but itself and the standard library."""

    package = fields.StringField()

    def check(self, graph, verbose):
        inside = {self.package, *graph.find_descendants(self.package)}
        strays = [
            f"{module} -> {imported}"
            for module in sorted(inside)
            for imported in sorted(graph.find_modules_directly_imported_by(module) - inside - sys.stdlib_module_names)
        ]
        return ContractCheck(kept=not strays, metadata={"strays": strays})

    def render_broken_contract(self, check):
        for stray in check.metadata["strays"]:
            output.print_error(stray)
