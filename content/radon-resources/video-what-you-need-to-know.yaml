title: "Radon: What you need to know"
publisher: Health Canada
link: https://www.canada.ca/en/health-canada/services/video/radon-what-you-need-to-know-dv.html
video: true
image: video-what-you-need-to-know.png
order: 9
