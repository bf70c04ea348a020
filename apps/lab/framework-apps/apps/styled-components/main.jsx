import "../common/style.css";
import { useState } from "react";
import { createRoot } from "react-dom/client";
import { createGlobalStyle, css, keyframes, styled, ThemeProvider } from "styled-components";

// In production these rules reach the page through `insertRule` alone, and they decide what is shown.
const THEMES = {
  light: { name: "light", ink: "#111", paper: "#fff" },
  dark: { name: "dark", ink: "#eee", paper: "#222" },
};
const Global = createGlobalStyle`
  #app { color: ${({ theme }) => theme.ink}; background: ${({ theme }) => theme.paper}; }
  #app > :not(.on-${({ theme }) => theme.name})[class^="on-"] { display: none; }
`;
const Button = styled.button.attrs({ type: "button" })`
  padding: 4px 12px;
  color: inherit;
  background: none;
  &:focus + span { visibility: visible; }
  & + span { visibility: hidden; }
`;
const Danger = styled(Button)`color: crimson; text-transform: uppercase;`;
const Tip = styled.span`visibility: hidden;`;
const Card = styled.div`
  width: 300px;
  &:hover ${Tip} { visibility: visible; }
`;
const slide = keyframes`from { transform: translateX(-20px); }`;
const Panel = styled.p`${({ $open }) => ($open ? css`animation: ${slide} 60ms;` : "display: none;")}`;
const Narrow = styled.p`
  display: none;
  @media (max-width: 600px) { display: block; }
`;

function App() {
  const [dark, setDark] = useState(false);
  const [open, setOpen] = useState(false);
  const [arrived, setArrived] = useState(false);
  return (
    <ThemeProvider theme={dark ? THEMES.dark : THEMES.light}>
      <Global />
      <Button id="theme" onClick={() => setDark(!dark)}>
        Theme
      </Button>
      <span>Press to switch</span>
      <Danger id="toggle" onClick={() => setOpen(!open)}>
        Details
      </Danger>
      <p className="on-light">It is day</p>
      <p className="on-dark">It is night</p>
      <Panel id="panel" $open={open} onAnimationEnd={() => setArrived(true)}>
        The panel {arrived ? "has arrived" : "is on its way"}
      </Panel>
      <Card id="card">
        Emma <Tip>by Jane Austen</Tip>
      </Card>
      <Narrow>A narrow screen</Narrow>
    </ThemeProvider>
  );
}

createRoot(document.getElementById("app")).render(<App />);
