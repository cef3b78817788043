import json

from gemtable.server.schema.export import json_schema

if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=1))
