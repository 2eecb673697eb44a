from sweep import sweep

with open("cases.txt") as cases:
    for line in cases:
        *words, tiles = line.split()
        n = [float(word) for word in words]
        hit = sweep(n[0:2], n[2:4], n[4:6], lambda x, y: tiles[(y + 4) * 8 + x + 4] == "1")
        if hit:
            t, point, cell, normal = hit
            print("hit", t, *point, *cell, *normal)
        else:
            print("clear")
