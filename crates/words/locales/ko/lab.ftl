interrupted = 중간에 멈췄습니다. 그때까지 측정한 결과입니다.
