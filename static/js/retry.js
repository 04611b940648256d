// The page that says the database is away gives way to the real one as soon as the server is well.
setInterval(async () => {
  const health = await fetch("/healthz").catch(() => null);
  if (health?.ok) location.reload();
}, 3000);
