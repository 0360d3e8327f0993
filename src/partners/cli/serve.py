import sys
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from partners.web.addresses import Addresses

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="PARTNERS_DATABASE",
        metavar="URL",
        help="`sqlite:///FILE` or `postgresql://…`. By default, a file in your data folder.",
    ),
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(
        "--public-url",
        envvar="PARTNERS_PUBLIC_URL",
        metavar="URL",
        help="The address that players use, if a tunnel or proxy stands in front.",
    ),
]


def command(
    host: Annotated[
        str,
        typer.Option(envvar="PARTNERS_HOST", help="`0.0.0.0` lets in phones on your network."),
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="PARTNERS_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    database: DatabaseOption = None,
    public_url: PublicUrlOption = None,
) -> None:
    """Serve the game to browsers."""
    from partners.web.addresses import read_public_url
    from partners.web.server import serve

    serve(host, port, database, public_url and read_public_url(public_url), _greet)


def _greet(addresses: "Addresses") -> None:
    print(f"Partners is at {addresses.local_url}")
    if shared := addresses.shared_url:
        import segno

        print(f"Other devices can open {shared}")
        # The half blocks of a compact code are not in every terminal's encoding.
        segno.make_qr(shared).terminal(compact="utf" in sys.stdout.encoding.lower(), border=2)
    else:
        print("Only this computer can reach it. For phones on your network, add --host 0.0.0.0")
    print("Press Ctrl-C to stop. Games are kept.", flush=True)
