"""This computer's addresses, found by listing its interfaces. Nothing is sent to find them."""

import os
import re
from ipaddress import ip_address, ip_network
from typing import NamedTuple

import ifaddr

from hairpin.engine.errors import HairpinError, brief
from hairpin.words import _

LOOPBACK = "127.0.0.1"
_NOT_THE_ROOM = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|bridge|virbr|veth|lxc|cni)"
    r"|vpn|tailscale|wireguard|zerotier|hamachi|docker|virtual|vmware|vmnet|vbox|wsl",
    re.IGNORECASE,
)
_HOME_NETWORKS = [ip_network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


class Address(NamedTuple):
    ip: str
    interface: str


def addresses() -> list[Address]:
    """The one that a phone in the room is likeliest to reach comes first."""
    if only := os.environ.get("HAIRPIN_ADDRESS"):
        return [Address(only, "HAIRPIN_ADDRESS")]
    found = [
        Address(each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return sorted(found, key=_unlikeliness) or [Address(LOOPBACK, "")]


def _unlikeliness(address: Address) -> tuple[int, ...]:
    ip = ip_address(address.ip)
    kind = next((rank for rank, net in enumerate(_HOME_NETWORKS) if ip in net), len(_HOME_NETWORKS))
    return ip.is_loopback, ip.is_link_local, bool(_NOT_THE_ROOM.search(address.interface)), kind


def checked(address: str) -> str:
    """Names are not looked up, and "all addresses" is not one."""
    try:
        ip = ip_address(LOOPBACK if address.lower() == "localhost" else address.strip("[] "))
    except ValueError:
        ip = None
    if ip is None or ip.is_unspecified or ip.is_multicast:
        sentence = _("“{word}” is not one address of this computer (it has: {known})")
        known = ", ".join(each.ip for each in addresses())
        raise HairpinError(sentence.format(word=brief(address), known=known))
    return str(ip)


def is_this_computer_alone(address: str) -> bool:
    return ip_address(address).is_loopback
