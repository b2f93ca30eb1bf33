/// An answer over HTTP.
pub struct Response {
    /// The status line and the headers.
    pub head: String,
    pub body: Vec<u8>,
}

impl Response {
    pub fn read(bytes: &[u8]) -> Response {
        let end = bytes.windows(4).position(|window| window == b"\r\n\r\n").unwrap() + 4;
        let (head, body) = bytes.split_at(end);
        Response { head: str::from_utf8(head).unwrap().to_owned(), body: body.to_vec() }
    }

    pub fn status(&self) -> u16 {
        self.head.split(' ').nth(1).unwrap().parse().unwrap()
    }

    /// All the values of the header with this lower-case `name`, as one list.
    pub fn header(&self, name: &str) -> String {
        let values = self.head.lines().filter_map(|it| it.strip_prefix(name)?.strip_prefix(": "));
        values.collect::<Vec<_>>().join(", ")
    }

    pub fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }
}
