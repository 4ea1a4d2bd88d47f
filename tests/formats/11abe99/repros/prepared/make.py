open('made.txt', 'w').close()
