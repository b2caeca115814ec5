"""Which addresses of this machine a phone is likely to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from tiletable.server.config import Config

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|tun|tap|utun|wg|zt|ppp|bridge|awdl|llw|cni|lxc|lxd)"
    r"|vpn|virtual|vmware|hyper-v|vethernet|wsl|tailscale|wireguard|zerotier|tap-|wintun",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan", re.IGNORECASE)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.lower().rstrip(".").split(".")[-1] == "localhost"


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Sorts pairs of an adapter's name and an IPv4 address, and drops those no phone can use."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        return (
            bool(_VIRTUAL.search(name)),
            IPv4Address(address).is_link_local,
            not IPv4Address(address).is_private,
            not _WIRELESS.search(name),
            not address.startswith("192.168."),
        )

    usable = [adapter for adapter in adapters if not is_loopback(adapter[1])]
    return list(dict.fromkeys(address for _, address in sorted(usable, key=unlikeliness)))


def listens_everywhere(host: str) -> bool:
    return host in ("", "0.0.0.0", "::")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def base_urls(config: Config) -> list[str]:
    """Looked up afresh each time, as a laptop changes networks."""
    if config.public_url and not is_loopback(urlsplit(config.public_url).hostname or ""):
        return [config.public_url]
    if not listens_everywhere(config.host):
        return [] if is_loopback(config.host) else [url(config.host, config.port)]
    adapters = [
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [url(address, config.port) for address in likeliest_first(adapters)]
