"""Makes the JSON Schema of specs and scenario sets, for editors."""

import json

import msgspec

from opconform.spec.records import ScenarioSet, Spec, Tensor


def json_schema() -> str:
    (spec, scenario_set, tensor), definitions = msgspec.json.schema_components(
        [Spec, ScenarioSet, Tensor]
    )
    del definitions["Spec"]["properties"]["folder"]
    expression = {"type": "string", "pattern": "^\\$"}
    keys = definitions["Tensor"]["properties"]  # A value, or a list's items, may be expressions.
    for name, value in keys.items():
        if name not in ("data", "range", "set"):
            keys[name] = {"anyOf": [value, expression, {"type": "array"}]}
    keys |= {"range": {}, "set": {}}
    argument = {"anyOf": [tensor, {"not": {"type": "object"}}]}
    definitions["Scenario"]["properties"]["args"]["additionalProperties"] = argument
    for owner in ("Spec", "Scenario", "Use", "Gradients"):
        for key, record in (("tolerance", "Tolerance"), ("unspecified", "Unspecified")):
            properties = definitions[owner]["properties"]
            properties[key] = {"anyOf": [properties[key], {"$ref": f"#/$defs/{record}"}]}
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "opconform spec, format 1",
        "if": {"required": ["set"]},
        "then": scenario_set,
        "else": spec,
        "$defs": definitions,
    }
    return json.dumps(schema, indent=2)
