"""The screens of the kiosk, and the app that keeps visitors inside them."""
