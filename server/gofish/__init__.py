"""Go Fish: an authoritative realtime game server and its browser client."""
