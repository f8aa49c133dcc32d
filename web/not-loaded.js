// Not a module, and it imports nothing: it has to run when a module does not. main.js removes the notice.

{
  const notice = document.getElementById('not-loaded');
  // A script's failure to load does not bubble.
  addEventListener('error', () => notice?.classList.add('failed'), true);
  for (const link of notice?.querySelectorAll('a') ?? []) {
    link.addEventListener('click', (event) => {
      // The link alone would drop the game from the address.
      event.preventDefault();
      location.reload();
    });
  }
}
