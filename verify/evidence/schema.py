"""Prints the JSON Schema of `report.json`. `make schema` publishes it."""

import json

from pydantic.json_schema import GenerateJsonSchema

from verify.evidence.model import Report


def schema() -> str:
    fields = Report.model_json_schema(mode="serialization")
    for record in fields["$defs"].values():
        if "description" in record:  # the rest of a docstring is for Python's users
            record["description"] = record["description"].partition("\n\n")[0]
    return json.dumps({"$schema": GenerateJsonSchema.schema_dialect, **fields}, indent=1) + "\n"


if __name__ == "__main__":
    print(schema(), end="")
