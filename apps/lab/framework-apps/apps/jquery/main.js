import "bootstrap/dist/css/bootstrap.css";
import "jquery-ui/dist/themes/base/jquery-ui.css";
import "./global.js";
import "jquery-ui/dist/jquery-ui.js";
import "bootstrap";
import $ from "jquery";
import { arrange, describeCount, describeDraft } from "../common/library.js";

let books = [];
let reversed = false;

function drawList() {
  const rows = arrange(books, $("#filter").val(), reversed).map(({ id, title, read }) =>
    $("<li class='list-group-item d-flex gap-2 align-items-center'>")
      .data({ id, title })
      .toggleClass("text-muted", read)
      .append($("<input>", { type: "checkbox", id: `read-${id}` }).prop("checked", read))
      .append($("<a>", { id: `open-${id}`, href: `#/books/${id}`, text: title }))
      .append(
        `<button class="btn btn-sm" id="remove-${id}" data-bs-toggle="modal" data-bs-target="#modal">Remove</button>`,
      ),
  );
  $("ul.list-group").empty().append(rows);
  $("#count span").text(describeCount(books));
}

function call(method, path, body) {
  $.ajax(`/api/books${path}`, { method, contentType: "application/json", data: JSON.stringify(body) }).done((list) => {
    books = list;
    drawList();
  });
}

const draft = () => ({ title: $("#title").val(), genre: $("#genre").val(), read: $("[name=read]").is(":checked") });

function drawDraft() {
  $("output").text(describeDraft(draft()));
  $("#save").prop("disabled", !draft().title);
}

function route() {
  const path = location.hash.slice(1) || "/";
  $("main").toggle(path === "/");
  $("#heading").text(path === "/about" ? "About this list" : "");
  if (path === "/") call("GET", "");
  if (path.startsWith("/books/"))
    $.getJSON(`/api${path}`, ({ title, genre }) => $("#heading").text(`${title} is filed under ${genre}`));
}

function startPlanner() {
  const say = (text) => $("#plan-text").text(text);
  $("#day").datepicker({ defaultDate: new Date(2020, 1, 10), duration: 60, onSelect: (day) => say(`Visit on ${day}`) });
  $("#author").autocomplete({
    source: ["Austen", "Auden", "Kipling"],
    delay: 0,
    select: (_, { item }) => void say(`Ask for ${item.value}`),
  });
  $("#queue").sortable({ update: () => say(`Order: ${$("#queue").sortable("toArray").join(", ")}`) });
  $("#help-text").dialog({ autoOpen: false, modal: true, hide: 60 });
  $("#help").on("click", () => $("#help-text").dialog("open"));
}

$(() => {
  $(window).on("hashchange", route);
  $("#filter").on("keyup", drawList);
  $("#reverse").on("click", () => {
    reversed = !reversed;
    drawList();
  });
  $("main").on("change", "li input", ({ target }) =>
    call("PATCH", `/${$(target).parent().data("id")}`, { read: target.checked }),
  );
  $("#count").on({ mouseenter: () => $("#count em").fadeIn(60), mouseleave: () => $("#count em").hide() });
  $("#title")
    .on("input", () => $("#title").val((_, text) => text.toUpperCase()) && $("#problem").slideUp(60))
    .on("blur", () => draft().title || $("#problem").slideDown(60));
  $("form")
    .on("input change", drawDraft)
    .on("submit", function () {
      call("POST", "", draft());
      $(this).trigger("reset");
      drawDraft();
      return false;
    });
  $("#modal").on("show.bs.modal", ({ relatedTarget }) => {
    const { id, title } = $(relatedTarget).closest("li").data();
    $(".modal-body").text(`Remove ${title}?`);
    $("#confirm")
      .off("click")
      .one("click", () => call("DELETE", `/${id}`));
  });
  startPlanner();
  drawDraft();
  route();
});
