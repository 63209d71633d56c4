"""What tests and benchmarks share."""

import os

# No site that a test or a benchmark builds knows the public relays. Browsers refuse this port.
os.environ["PLAYAID_RELAYS"] = "ws://127.0.0.1:9/mqtt"
