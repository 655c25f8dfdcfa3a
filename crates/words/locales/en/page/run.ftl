run-map = The map
run-owned = What you have
run-here = You are here
items = Items
