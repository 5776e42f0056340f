title: Board Meeting
date: 2025-07-24
start: 9:30 am
end: 11:30 am
