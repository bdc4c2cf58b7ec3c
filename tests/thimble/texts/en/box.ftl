thimble-title = Thimble
thimble-tagline = Hide it under a cup. Can they find it in two tries?
thimble-seat-hider = Fox
thimble-seat-seeker = Owl
