// Compiles templates, which goes through `Function`, and fills them in.
globalThis.main = () => {
  Handlebars.registerHelper("upper", (text) => text.toUpperCase());
  Handlebars.registerPartial("author", '<a href="/people/{{id}}">{{upper name}}</a>');
  const posts = Array.from({ length: 60 }, (_, id) => ({
    title: `Post "${id}" & more`,
    draft: id % 7 === 0,
    author: { id: id % 9, name: `writer ${id % 9}` },
    comments: Array.from({ length: id % 5 }, (_, index) => ({ body: `<comment ${index}>` })),
  }));
  const template = (level) => `<h${level}>{{title}}</h${level}>
    {{#each posts}}
      <article class="{{#if draft}}draft{{else}}live{{/if}}">{{@index}}. {{title}} by {{> author author}}
        {{#each comments as |comment|}}<p>{{comment.body}} on {{../title}}</p>{{else}}No comments{{/each}}
      </article>
    {{/each}}`;
  return Array.from({ length: 12 }, (_, n) => Handlebars.compile(template(n))({ title: "Blog", posts })).join("\n");
};
