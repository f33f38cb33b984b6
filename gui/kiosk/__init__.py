"""The kiosk: full screen for visitors, and behind a PIN for staff."""
