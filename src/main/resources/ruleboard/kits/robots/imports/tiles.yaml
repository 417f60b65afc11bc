# What each tile of the 136-tile RoboRally sheet means, counted from 1.
# `ruleboard import --tiles FILE` lays a file of the same form over this one.

5: floor
39 40 47 101-103: beam  # only artwork: a laser fires from its emitter
6 91 92 105-110 113-118: pit
15: wrench
7: wrench and hammer
54: gear clockwise
53: gear counter-clockwise

55: flag 1
63: flag 2
71: flag 3
79: flag 4

121: dock 1
122: dock 2
123: dock 3
124: dock 4
129: dock 5
130: dock 6
131: dock 7
132: dock 8

31: wall north
23: wall east
29: wall south
30: wall west
16: wall north east
24: wall north west
8: wall south east
32: wall south west

# The way that it fires, and its beams.
37: laser north
38: laser east
45: laser south
46: laser west
87: laser north 2
93: laser east 2
94: laser south 2
95: laser west 2

# The way that it pushes, and its registers.
3: pusher north 1 3 5
12: pusher east 1 3 5
9: pusher south 1 3 5
10: pusher west 1 3 5
11: pusher north 2 4
4: pusher east 2 4
1: pusher south 2 4
2: pusher west 2 4

# The way that it leaves its square.
49 42 43 57 65 69: belt north
52 35 41 58 66 61: belt east
50 33 36 59 67 62: belt south
51 34 44 60 68 70: belt west
13 26 27 73 77 84: express north
14 19 25 74 78 81: express east
21 17 20 75 86 82: express south
22 18 28 76 85 83: express west
