// The page that an iframe shows: one player, of the link in its address.

import { EclPlayer } from "./element";

const player = document.body.appendChild(new EclPlayer());
const follow = () => player.setAttribute("link", new URL(`./${location.hash}`, location.href).href);

addEventListener("hashchange", follow);
follow();
