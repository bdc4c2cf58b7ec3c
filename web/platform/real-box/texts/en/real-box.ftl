### The pages for those who have borrowed a real box. Model-written.

real-box-link = Have you borrowed the real box? Learn it in five minutes.
real-box-lead = You have the box. Here is how to play in five minutes.
real-box-print = Print, on both sides of one sheet
real-box-screen = Play on screen
real-box-return = Before the box goes back
real-box-return-about = Tick each thing that you find. If something is missing, tell the library.
real-box-complete = Everything is there. Thank you!
real-box-untick = Untick all
real-box-cleared = Cleared.
real-box-leaflet = The rules leaflet
real-box-pictures = We wrote this summary and chose its pictures. Those in your box look different.
real-box-aim = The aim
