//! One try at a certificate.

use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewOrder, Order, OrderStatus, RetryPolicy,
};

use super::client::AuthorityClient;
use super::schedule::OrderSchedule;
use super::{AcmeError, Certificates};
use crate::system;
use crate::web::app::locked;

const POLLING: RetryPolicy = RetryPolicy::new().backoff(1.5).timeout(Duration::from_secs(180));

/// The private key and the chain, as PEM.
pub fn place(certificates: &Certificates, schedule: &mut OrderSchedule) -> Result<String, AcmeError> {
    let Certificates { domain, directory, files, resolver, .. } = certificates;
    let (key, client) = (files.account_key()?, AuthorityClient::default());
    let ordering = async {
        // The authority finds the account by its key, or opens one.
        let builder = Account::builder_with_http(Box::new(client.clone()));
        let (account, _) = builder.create_from_key(key, directory.to_string()).await?;
        // Saved first, so that it counts even if the server is stopped halfway.
        schedule.note_order(system::now());
        drop(files.save_schedule(schedule));
        let mut order = account.new_order(&NewOrder::new(&[Identifier::Dns(domain.clone())])).await?;
        authorise(&mut order, certificates).await?;
        let private_key = order.finalize().await?;
        Ok(private_key + &order.poll_certificate(&POLLING).await?)
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build();
    let outcome = runtime.map_err(|cause| Error::Other(cause.into())).and_then(|it| it.block_on(ordering));
    resolver.end_challenge();
    let trouble = std::mem::take(&mut *locked(&client.0));
    schedule.retry_after = trouble.retry_after.filter(|_| outcome.is_err());
    outcome.map_err(|fault| match (fault, trouble.unreachable) {
        (_, Some(cause)) => AcmeError::AuthorityUnreachable { cause },
        (Error::Api(problem), _) => AcmeError::of(&problem, domain),
        (fault, _) => AcmeError::AuthorityRefused { cause: fault.to_string() },
    })
}

async fn authorise(
    order: &mut Order,
    Certificates { domain, resolver, .. }: &Certificates,
) -> Result<(), Error> {
    if let Some(mut authorisation) = order.authorizations().next().await.transpose()?
        && authorisation.status == AuthorizationStatus::Pending
    {
        let offered = authorisation.challenge(ChallengeType::TlsAlpn01);
        let mut challenge = offered.ok_or(Error::Unsupported("tls-alpn-01"))?;
        resolver
            .answer_challenge(domain, challenge.key_authorization().digest().as_ref())
            .map_err(Error::Other)?;
        challenge.set_ready().await?;
    }
    let status = order.poll_ready(&POLLING).await;
    if matches!(status, Ok(OrderStatus::Ready)) {
        return Ok(());
    }
    // Only the challenge says why it failed.
    let mut cause = None;
    if let Some(mut authorisation) = order.authorizations().next().await.transpose()? {
        cause =
            authorisation.refresh().await?.challenges.iter().find_map(|challenge| challenge.error.clone());
    }
    Err(cause.map(Error::Api).or(status.err()).unwrap_or(Error::Str("the order is invalid")))
}
