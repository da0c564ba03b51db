// Small scripts whose results can be worked out by hand.

/** One ring of `count` balls leaves (0, 200) on the first frame, at a pixel a frame. The first flies right. */
export const ring = (count, { type = 4, colour = 2 } = {}) => `void main() {
    movePos(0.0f, 200.0f);
    etNew(0);
    etSprite(0, ${type}, ${colour});
    etAim(0, 3);
    etCount(0, ${count}, 1);
    etSpeed(0, 1.0f, 1.0f);
    etOn(0);
    wait(10000);
}
`;

/** After ten frames, one ball leaves (0, 200) for the player, at two pixels a frame. */
export const AIMED = `void main() {
    movePos(0.0f, 200.0f);
    etNew(0);
    etSprite(0, 4, 2);
    etAim(0, 0);
    etCount(0, 1, 1);
    etSpeed(0, 2.0f, 2.0f);
    wait(10);
    etOn(0);
    wait(10000);
}
`;

/** From the sixth frame on, line 3 runs without ever waiting. */
export const ENDLESS = `void main() {
    wait(5);
    while (1) { I0 = I0 + 1; }
}
`;
