[M2] (wasm-life)
#R B2-a/S12:T9,6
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
