title: Board Meeting
date: 2025-05-07
start: 9:30 am
end: 11:30 am
