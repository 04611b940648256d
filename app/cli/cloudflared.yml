# Given to cloudflared so that it reads no configuration of the user's, whose rules would win over `--url`.
no-autoupdate: true
