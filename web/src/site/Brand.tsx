export function Brand() {
  return (
    <>
      <img src="./logo.svg" alt="" width="24" height="24" />
      eclplay
    </>
  );
}
