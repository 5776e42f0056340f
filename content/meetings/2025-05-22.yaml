title: Annual General Meeting (AGM)
date: 2025-05-22
start: 5:00 pm
end: 8:00 pm
