[M2] (wasm-life)
#R R1,C2,S2-3,B3,NW121202121:P9,6
#G 7
#N Glider
#O Richard K. Guy
#C Moves ↘ at c/4.
#C
#C Period 4.
$$$$$..*$...*$.***$
4 0 0 1 0
5 0 0 2 0
6 0 3 0 0
