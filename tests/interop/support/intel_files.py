"""Has stix2 and PyMISP write feeds into the current folder. Neither connects to anything.

Every file has the same threats. The hosts under `spared.example` must not be listed.
"""

from json import dumps
from pathlib import Path
from types import ModuleType
from typing import Any

import stix2
from pymisp import MISPEvent, MISPObject, MISPOrganisation
from pymisp.abstract import pymisp_json_default

URL = "http://files.example/it's?a=b\\c"
DOMAIN = "bücher.example"
RANGE = "198.51.100.0/24"
IPV6 = "2001:db8::5"
MD5 = "0123456789abcdef0123456789abcdef"


def equals(object_type: str, value: str) -> stix2.EqualityComparisonExpression:
    path = stix2.ObjectPath(object_type, ["value"])
    return stix2.EqualityComparisonExpression(path, stix2.StringConstant(value))


def observed(object_type: str, value: str) -> stix2.ObservationExpression:
    return stix2.ObservationExpression(equals(object_type, value))


def stix_bundle(version: ModuleType) -> Any:
    def indicator(pattern: object, kind: str = "malicious-activity", **members: str) -> Any:
        if version is stix2.v20:
            return version.Indicator(pattern=str(pattern), labels=[kind], **members)
        return version.Indicator(
            pattern=str(pattern), pattern_type="stix", indicator_types=[kind], **members
        )

    def spared(name: str) -> stix2.ObservationExpression:
        return observed("domain-name", f"{name}.spared.example")

    revoked, corrected = indicator(spared("revoked")), indicator(spared("replaced"))
    addresses = [observed("ipv4-addr", RANGE), observed("ipv6-addr", IPV6)]
    past = {"valid_from": "2020-01-01T00:00:00Z", "valid_until": "2021-01-01T00:00:00Z"}
    return version.Bundle(
        indicator(observed("url", URL)),
        indicator(stix2.OrObservationExpression(addresses)),
        corrected.new_version(pattern=str(observed("domain-name", DOMAIN))),
        corrected,
        revoked,
        revoked.revoke(),
        indicator(spared("expired"), **past),
        indicator(spared("benign"), "benign"),
        indicator(stix2.AndObservationExpression([spared("context"), observed("url", URL)])),
        indicator(f"[file:hashes.MD5 = '{MD5}']"),
        version.Identity(name="A team", identity_class="organization"),
    )


def misp_event() -> MISPEvent:
    event = MISPEvent()
    event.info = "A campaign"
    event.Orgc = MISPOrganisation()
    event.Orgc.from_dict(name="A team", uuid="00000000-0000-4000-8000-000000000000")
    event.add_attribute("ip-dst", RANGE)
    event.add_attribute("ip-dst|port", f"{IPV6}|443")
    event.add_attribute("md5", MD5)
    event.add_attribute("link", "https://reference.spared.example/")
    event.add_attribute("domain", "context.spared.example", to_ids=False)
    event.add_attribute("domain", "revoked.spared.example").delete()
    event.add_proposal(type="domain", value="proposed.spared.example", to_ids=True)
    for name, relation, value in [("url", "url", URL), ("domain-ip", "domain", DOMAIN)]:
        misp_object = MISPObject(name)
        misp_object.add_attribute(relation, value)
        event.add_object(misp_object)
    return event


files = {
    "stix-2.0.json": stix_bundle(stix2.v20).serialize(),
    "stix-2.1.json": stix_bundle(stix2.v21).serialize(pretty=True),
    "stix-sorted.json": stix_bundle(stix2.v21).serialize(sort_keys=True, ensure_ascii=False),
    "misp-event.json": misp_event().to_json(indent=2),
    "misp-feed.json": dumps(misp_event().to_feed(), default=pymisp_json_default),
    "misp-events.json": dumps([misp_event(), misp_event()], default=pymisp_json_default),
}
for name, text in files.items():
    Path(name).write_text(text, encoding="utf-8")
