"""torch: eager on any device, traced with symbolic sizes, or compiled."""
