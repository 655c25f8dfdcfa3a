run-map = 지도
run-owned = 가진 것
run-here = 현재 위치
items = 아이템
