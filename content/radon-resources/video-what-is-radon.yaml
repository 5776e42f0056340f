title: What is radon?
publisher: Health Canada
link: https://www.canada.ca/en/health-canada/services/video/what-is-radon-described-video.html
video: true
image: video-what-is-radon.png
order: 8
