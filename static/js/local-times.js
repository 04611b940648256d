// The server does not know the reader's time zone.
const { lang } = document.documentElement;
const locale = navigator.languages.find((own) => own.startsWith(lang)) ?? lang;
const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

for (const time of document.querySelectorAll("time")) time.textContent = format.format(new Date(time.dateTime));
