//! A browser beyond the proxy. It is curl, which can call from any loopback address.

use std::fs;
use std::process::Command;

use tempfile::NamedTempFile;

use super::proxy::{HOST, Proxy};

pub struct Visitor<'a> {
    address: &'a str,
    proxy: &'a Proxy,
    headers: Vec<String>,
    jar: NamedTempFile,
}

pub struct Answer {
    /// Zero if there was none.
    pub status: u16,
    pub location: String,
    pub body: String,
}

impl<'a> Visitor<'a> {
    pub fn at(address: &'a str, proxy: &'a Proxy) -> Self {
        let origin = format!("Origin: {}", proxy.url());
        let headers = ["User-Agent: Mozilla/5.0", "Sec-Fetch-Mode: navigate", "Accept: text/html", &origin];
        let headers = headers.map(str::to_owned).to_vec();
        Self { address, proxy, headers, jar: NamedTempFile::new().unwrap() }
    }

    pub fn with(mut self, header: &str) -> Self {
        self.headers.push(header.to_owned());
        self
    }

    pub fn cookies(&self) -> String {
        fs::read_to_string(&self.jar).unwrap()
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(path, &[])
    }

    /// Each field is `name=value`.
    pub fn post(&self, path: &str, fields: &[&str]) -> Answer {
        self.send(path, &fields.iter().flat_map(|field| ["--data-urlencode", field]).collect::<Vec<_>>())
    }

    pub fn send(&self, path: &str, options: &[&str]) -> Answer {
        let mut curl = Command::new("curl");
        curl.args([
            "--disable",
            "--silent",
            "--noproxy",
            "*",
            "--max-time",
            "60",
            "--interface",
            self.address,
        ]);
        curl.args(["--resolve", &format!("{HOST}:{}:127.0.0.1", self.proxy.port)]);
        curl.arg("--cacert").arg(&self.proxy.certificate);
        curl.arg("--cookie").arg(self.jar.path()).arg("--cookie-jar").arg(self.jar.path());
        curl.args(self.headers.iter().flat_map(|header| ["--header", header])).args(options);
        curl.args(["--write-out", "\n%{http_code} %{redirect_url}", &(self.proxy.url() + path)]);
        let output = String::from_utf8(curl.output().expect("curl is not on the PATH").stdout).unwrap();
        let (body, ending) = output.rsplit_once('\n').unwrap();
        let (status, location) = ending.split_once(' ').unwrap();
        Answer { status: status.parse().unwrap(), location: location.to_owned(), body: body.to_owned() }
    }
}
