import { NavLink, Outlet } from "react-router";

export function Layout() {
  return (
    <>
      <nav>
        <NavLink id="to-books" to="/">
          Books
        </NavLink>
        <NavLink id="to-about" to="/about">
          About
        </NavLink>
      </nav>
      <Outlet />
    </>
  );
}

export function Book({ book }) {
  return (
    <h1>
      {book.title} is filed under {book.genre}
    </h1>
  );
}
