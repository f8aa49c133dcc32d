// The switches for language and theme.

import { recallChoice, remember } from '../storage.js';
import { switchLanguage, t, translatePage } from '../words/language.js';
import { byId, onClick } from './dom.js';

/** @param {() => void} onLanguage */
export function wireHeader(onLanguage) {
  const offerOtherLanguage = () => {
    const { code, short, name } = t.otherLanguage;
    Object.assign(byId('language'), { lang: code, textContent: short, title: name, ariaLabel: `${short}: ${name}` });
  };
  onClick('language', () => {
    switchLanguage();
    offerOtherLanguage();
    onLanguage();
  });
  translatePage();
  offerOtherLanguage();

  const system = matchMedia('(prefers-color-scheme: dark)');
  let chosen = recallChoice('theme', ['light', 'dark']);
  const systemTheme = () => (system.matches ? 'dark' : 'light');
  const paint = () => {
    document.documentElement.dataset.theme = chosen ?? systemTheme();
    byId('theme').ariaPressed = String((chosen ?? systemTheme()) === 'dark');
  };
  onClick('theme', () => {
    const wanted = (chosen ?? systemTheme()) === 'dark' ? 'light' : 'dark';
    // Choosing what the system has means following the system again.
    chosen = wanted === systemTheme() ? undefined : wanted;
    remember('theme', chosen ?? null);
    paint();
  });
  system.addEventListener('change', paint);
  paint();
}
